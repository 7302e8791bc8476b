"""Makes a turn on the sheets, by touch or by keyboard, with no sentence typed."""

import pytest
from browsing import expect, ready

#: The key that leads from the focus towards an element, or nothing once it is there.
_NEXT_KEY = """(wanted) => {
  const now = document.activeElement, group = wanted.closest(".menu") ? null : wanted.closest("[data-rove]");
  if (now === wanted) return null;
  const isRoved = (each) => each.hasAttribute("tabindex") && group?.contains(each);
  const isLater = now.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (isRoved(wanted) && isRoved(now)) return isLater ? "ArrowRight" : "ArrowLeft";
  const stop = isRoved(wanted) ? group.querySelector("[tabindex='0']") : wanted;
  return now.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Hand:
    """Counts its entries: a press, a tick, a number, or a pick from a menu."""

    def __init__(self, page, by_keys=False):
        self.page, self.by_keys, self.entries = page, by_keys, 0

    def reach(self, control):
        expect(control).to_be_visible()
        wanted = control.element_handle()
        for _ in range(200):
            if not (key := wanted.evaluate(_NEXT_KEY)):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {control}")

    def use(self, control, key="Enter"):
        if self.by_keys:
            self.reach(control)
            self.page.keyboard.press(key)
        else:
            control.click()
        ready(self.page)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def at(self, where):
        """A tile, the row of a sheet as (sheet, row), or the whole page."""
        if isinstance(where, tuple):
            heading = self.page.get_by_role("rowheader", name=where[1], exact=True)
            return self.page.locator(f"#panel-{where[0]} tr", has=heading)
        return self.page.get_by_role("group", name=where, exact=True) if where else self.page.locator("#desk")

    def press(self, where, name, times=1):
        for _ in range(times):
            self.entries += 1
            self.use(self.at(where).get_by_role("button", name=name).first)

    def pick(self, where, menu, name):
        self.press(where, menu)
        self.use(self.page.get_by_role("dialog").get_by_role("button", name=name))

    def tick(self, where):
        self.entries += 1
        self.use(self.at(where).get_by_role("checkbox").first, "Space")

    def write(self, where, name, number):
        self.entries += 1
        field = self.at(where).get_by_role("spinbutton", name=name).first
        self.reach(field) if self.by_keys else field.click()
        self.page.keyboard.type(str(number))
        ready(self.page)

    def play_as(self, name):
        if self.page.locator("#sender option:checked").text_content() != name:
            self.page.select_option("#sender", label=name)
            ready(self.page)

    def send(self):
        """The entries that the turn took, this one included."""
        self.use(self.page.locator("#send"))
        expect(self.page.locator("#news [data-outcome=accepted]")).to_be_visible()
        taken, self.entries = self.entries + 1, 0
        return taken

    def passes(self):
        self.use(self.page.locator("#pass"))
        self.send()
