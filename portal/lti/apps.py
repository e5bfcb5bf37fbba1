from django.apps import AppConfig


class LtiConfig(AppConfig):
    name = "portal.lti"

    def ready(self) -> None:
        from portal.lti import events

        events.watch_marks()
