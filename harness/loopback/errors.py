"""The refusals that Discord sends, with its status and error codes."""

from enum import Enum


class Refusal(Enum):
    UNAUTHORIZED = (401, 0, "401: Unauthorized")
    UNKNOWN_ROUTE = (404, 0, "404: Not Found")
    UNAVAILABLE = (503, 0, "503: Service Unavailable")
    UNKNOWN_CHANNEL = (404, 10003, "Unknown Channel")
    UNKNOWN_GUILD = (404, 10004, "Unknown Guild")
    UNKNOWN_MESSAGE = (404, 10008, "Unknown Message")
    UNKNOWN_USER = (404, 10013, "Unknown User")
    UNKNOWN_WEBHOOK = (404, 10015, "Unknown Webhook")
    UNKNOWN_INTERACTION = (404, 10062, "Unknown interaction")
    EXPLICIT = (400, 20009, "Explicit content cannot be sent to the desired recipient(s)")
    AUTOMOD = (400, 200000, "Message was blocked by automatic moderation")
    FLAGGED_AS_SPAM = (403, 20026, "Your bot has been flagged by our anti-spam system")
    DMS_TOO_FAST = (400, 40003, "You are opening direct messages too fast")
    TOO_LARGE = (413, 40005, "Request entity too large")
    ALREADY_ACKNOWLEDGED = (400, 40060, "Interaction has already been acknowledged.")
    MISSING_ACCESS = (403, 50001, "Missing Access")
    ANOTHER_AUTHOR = (403, 50005, "Cannot edit a message authored by another user")
    EMPTY_MESSAGE = (400, 50006, "Cannot send an empty message")
    CANNOT_DM = (403, 50007, "Cannot send messages to this user")
    MISSING_PERMISSIONS = (403, 50013, "Missing Permissions")
    WRONG_CHANNEL_TYPE = (400, 50024, "Cannot execute action on this channel type")
    EXPIRED_TOKEN = (401, 50027, "Invalid Webhook Token")
    INVALID_FORM = (400, 50035, "Invalid Form Body")
    THREAD_ARCHIVED = (400, 50083, "Thread is archived")
    THREAD_LOCKED = (403, 160005, "Thread is locked")


class ApiError(Exception):
    """Raised anywhere in a route; the server turns it into Discord's JSON error."""

    def __init__(self, refusal: Refusal, detail: str = "") -> None:
        self.status, self.code, message = refusal.value
        super().__init__(f"{message}: {detail}" if detail else message)
