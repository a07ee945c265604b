//! The elements of `www/online/parts.html` that code refers to. A test holds these names against that file.

use crate::app::element::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumString, strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Part {
    AskDraw,
    AskTakeback,
    Bubble,
    ByLinkInstead,
    Claim,
    Company,
    Delivery,
    Findings,
    GoToRematch,
    Invitation,
    InvitationCode,
    InvitationCodePath,
    InvitationLink,
    InviteAgain,
    Invited,
    InvitedAbout,
    InvitedBy,
    InvitedPicture,
    Join,
    JoinAsWatcher,
    LobbyNote,
    LobbyProblem,
    LobbyTerms,
    NameField,
    OfferAccept,
    OfferAnswers,
    OfferDecline,
    OfferText,
    OnlineTrouble,
    OwnName,
    Reactions,
    RelayPrivacy,
    RelayProblem,
    SendInvitation,
    WatchLink,
    Watching,
}

impl From<Part> for Target {
    fn from(part: Part) -> Target {
        Target::Added(part.into())
    }
}
