"""The parts of an LMS's messages that are used here."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasChoices, BaseModel, ConfigDict, Field

from classroom.enrolment.courses import MAX_NAME_LENGTH
from classroom.models import Role
from grading.language.storable import storable
from portal.lti import roles
from portal.lti.addresses import Url

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINK_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/"
_GRADES = "https://purl.imsglobal.org/spec/lti-ags/"
_ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/"

SCORE_SCOPE = f"{_GRADES}scope/score"
# Either is enough to list a gradebook's columns.
COLUMN_SCOPES = (f"{_GRADES}scope/lineitem.readonly", f"{_GRADES}scope/lineitem")
MEMBERS_SCOPE = f"{_ROSTER}scope/contextmembership.readonly"


def _label(text: str | None) -> str:
    return " ".join(storable(text or "").split())[:MAX_NAME_LENGTH].strip()


Id = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,255}$")]
Label = Annotated[str | None, AfterValidator(_label)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class User(Part):
    """Someone as a launch or a roster describes them."""

    subject: Id = Field(validation_alias=AliasChoices("sub", "user_id"))
    name: Label = ""
    given_name: Label = ""
    family_name: Label = ""
    roles: list[str] = Field(validation_alias=AliasChoices(f"{CLAIM}roles", "roles"))
    status: str | None = None

    @property
    def full_name(self) -> str:
        return self.name or _label(f"{self.given_name} {self.family_name}")

    @property
    def role(self) -> Role:
        is_gone = self.status in ("Inactive", "Deleted")
        return Role.REMOVED if is_gone else roles.in_classroom(self.roles)


class Place(Part):
    id: Id
    title: Label = ""
    label: Label = ""


class Gradebook(Part):
    scope: list[str] = []
    lineitem: Url | Literal[""] | None = None
    lineitems: Url | Literal[""] | None = None


class RosterService(Part):
    context_memberships_url: Url


class Choosing(Part):
    """Where the instructor's choice of a quiz is to be sent."""

    deep_link_return_url: Url
    accept_types: list[str]
    data: Any = None


class Launch(User):
    version: Literal["1.3.0"] = Field(validation_alias=f"{CLAIM}version")
    type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{CLAIM}message_type"
    )
    deployment: Id = Field(validation_alias=f"{CLAIM}deployment_id")
    context: Place | None = Field(None, validation_alias=f"{CLAIM}context")
    # PHP writes an empty object as an empty list.
    custom: dict[str, Any] | tuple[()] | None = Field(None, validation_alias=f"{CLAIM}custom")
    gradebook: Gradebook = Field(Gradebook(), validation_alias=f"{_GRADES}claim/endpoint")
    roster: RosterService | None = Field(None, validation_alias=f"{_ROSTER}claim/namesroleservice")
    choosing: Choosing | None = Field(
        None, validation_alias=f"{DEEP_LINK_CLAIM}deep_linking_settings"
    )

    @property
    def is_deep_link(self) -> bool:
        return self.type == "LtiDeepLinkingRequest"

    @property
    def quiz_key(self) -> str:
        return str(dict(self.custom or ()).get("quiz", ""))

    @property
    def column_url(self) -> str:
        """The address of this link's column. Empty unless marks may be sent to it."""
        return (self.gradebook.lineitem or "") if SCORE_SCOPE in self.gradebook.scope else ""


class Members(Part):
    context: Place
    members: list[User]


class LineItem(Part):
    id: Url
    resource_id: str | None = Field(None, alias="resourceId")


class AccessToken(Part):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: int = 3600


class KeySet(Part):
    keys: list[dict[str, Any]]
