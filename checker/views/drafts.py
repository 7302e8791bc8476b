"""How a draft is introduced."""

from checker.language.draft import Draft


def draft_heading(draft: Draft) -> str:
    assumed = [what for what, is_assumed in (("turn", draft.is_undated), ("sender", draft.is_unsigned)) if is_assumed]
    aside = f" (nothing names the {' or the '.join(assumed)})" if assumed else ""
    return f"{draft.heading[0]}, {draft.heading[1]}{aside}, as read:"
