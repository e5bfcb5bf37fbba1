from django.apps import AppConfig


class PortalConfig(AppConfig):
    name = "portal"

    def ready(self) -> None:
        from classroom.privacy import copies, erasure
        from portal.auth import erased, own_data

        copies.SECTIONS.update(sign_in=own_data.sign_in, lms=own_data.lms)
        erasure.erasing.connect(erased.note)
