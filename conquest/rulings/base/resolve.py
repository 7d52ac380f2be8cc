"""F4: whose Resolve a regiment tests on."""

from conquest.model import Character, Message, Reason, Regiment


def lender(regiment: Regiment, broken: bool) -> Regiment | Character:
    """The one with the highest Resolve or, if it is Broken, the lowest. A character with none lends none."""
    owners = [member for member in regiment.members if member is regiment or member.profile.resolve]
    return (min if broken else max)(owners, key=lambda owner: owner.profile.resolve or 0)


def lent_reasons(regiment: Regiment, broken: bool) -> list[Reason]:
    """Nothing if the regiment uses its own Resolve, or that is not known."""
    owner = lender(regiment, broken)
    if isinstance(owner, Regiment) or not regiment.profile.resolve:
        return []
    key = "resolve.lowest" if broken else "resolve.highest"
    return [Reason("F4", Message(key, name=owner.name, resolve=owner.profile.resolve or 0), (regiment.id,))]
