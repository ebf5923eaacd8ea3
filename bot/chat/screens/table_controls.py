"""The controls on a table's own messages. One that a single feature shows is in that feature."""

from bot.chat.screens.controls import Control, Number, RecordId, TableControl, Word
from bot.tables.model import Motion
from engine.rules.actions import Action, ActionKind


class Join(TableControl, verb="join"): ...


class JoinLobby(TableControl, verb="join-lobby"):
    rated: bool  # as the lobby said when it was pressed


class ClaimWin(TableControl, verb="claim"): ...


class Leave(TableControl, verb="leave"): ...


class Decline(TableControl, verb="decline"): ...


class Start(TableControl, verb="start"): ...


class OfferComputers(TableControl, verb="computers"): ...


class AskForCut(TableControl, verb="cut-form"):
    language: Word  # a form has to be the first answer, before anything is read


class OpenPanel(TableControl, verb="panel"):
    page: Number = 0


class ChooseCard(TableControl, verb="pick"):
    version: Number
    kind: ActionKind
    key: Word


class ChooseDiscard(TableControl, verb="discards"):
    version: Number
    page: Number = 0


class MakeMove(TableControl, verb="move"):
    version: Number
    action: Action
    confirmed: bool = False


class TakeBack(TableControl, verb="take-back"):
    version: Number


class AnswerTakeback(TableControl, verb="allow"):
    version: Number
    allow: bool


class AnswerVote(TableControl, verb="vote"):
    motion: Motion
    subject: Word
    agree: bool = True
    confirmed: bool = False


class WithdrawVote(TableControl, verb="withdraw"):
    motion: Motion
    subject: Word


class ShowHistory(TableControl, verb="history"):
    pages_back: Number = 0


class ShowHand(TableControl, verb="hand"): ...


class ShowBoard(TableControl, verb="peek"): ...


class ShowCards(TableControl, verb="cards"):
    page: Number = 0


class ShowMenu(TableControl, verb="more"): ...


class AskHint(TableControl, verb="hint"): ...


class Rematch(TableControl, verb="rematch"): ...


class ShowReplay(TableControl, verb="replay"): ...


class AskReview(TableControl, verb="review"): ...


class ShowRules(TableControl, verb="rules"):
    table: RecordId = ""
    page: Word = "start"


class OpenTutorial(Control, verb="tutorial"):
    language: Word = ""  # of the table that offered it


class Dismiss(Control, verb="dismiss"): ...
