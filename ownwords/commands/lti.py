"""`ownwords lti`"""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from ownwords.config import Config, SetupError

if TYPE_CHECKING:
    from portal.lti.models import Platform

lti = typer.Typer(help="Connect an LMS, such as Moodle or Canvas.", no_args_is_help=True)

ClientId = Annotated[str, typer.Argument(help="As `ownwords lti list` shows it.")]


@lti.command()
def invite() -> None:
    """Print a single-use link with which an administrator registers an LMS."""
    if not Config.read(os.environ).public_url:
        raise SetupError(
            "Set OWNWORDS_PUBLIC_URL to the address at which the LMS reaches ownwords."
        )
    _start(may_create=True)

    from portal.lti import registration

    print(
        f"Within {registration.TOKEN_LIFE.days} days, the LMS's administrator gives it this link "
        f"for dynamic registration, or opens the link to use a form:\n{registration.invite()}"
    )


@lti.command("list")
def list_platforms() -> None:
    """Show each registered LMS, with its deployments and connected courses."""
    _start()

    from portal.lti.models import Platform

    platforms = Platform.objects.order_by("id")
    if not platforms:
        print("No LMS is registered. Begin with `ownwords lti invite`.")
    for platform in platforms:
        print(f"{platform.name}: client ID {platform.client_id}, issuer {platform.issuer}")
        if platform.takes_any_deployment:
            print("  any deployment is accepted")
        for deployment in platform.deployments.order_by("id"):
            print(f"  deployment {deployment.external_id}")
            for context in deployment.contexts.select_related("course").order_by("id"):
                if context.course:
                    trouble = f" (last sync: {context.sync_error})" if context.sync_error else ""
                    print(f"    {context.course.name}{trouble}")


@lti.command()
def allow(client_id: ClientId, deployment_id: str) -> None:
    """Accept launches from another deployment of a registered LMS."""
    if not 0 < len(deployment_id := deployment_id.strip()) <= 255:
        raise SetupError("A deployment ID has 1 to 255 characters.")
    platform = _platform(client_id)
    platform.deployments.get_or_create(external_id=deployment_id)
    print(f"{platform.name} may now launch from deployment {deployment_id}.")


@lti.command()
def remove(client_id: ClientId) -> None:
    """Stop trusting an LMS. Its courses, answers and marks are kept."""
    platform = _platform(client_id)
    platform.delete()
    print(f"{platform.name} can no longer launch ownwords, and is sent no more marks.")


def _start(*, may_create: bool = False) -> None:
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=may_create)


def _platform(client_id: str) -> "Platform":
    _start()

    from portal.lti.models import Platform

    if platform := Platform.objects.filter(client_id=client_id).first():
        return platform
    raise SetupError(f"No LMS has the client ID {client_id}. `ownwords lti list` shows them.")
