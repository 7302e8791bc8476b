"""A whole game of each of the three, as the mails that each side sends when `status` says that it is awaited."""

from collections import defaultdict

ROLL, _PASS = None, "No orders this turn."
#: PFs to place in each turn of the Historical scenario.
_ALLOTTED = {"USA": (2, 2), "France": (4, 2), "Britain": (8, 2), "Russia": (6, 2), "Germany": (12, 4)}
_SIDES = {"Germany": "Axis", "Italy": "Axis", "Japan": "Axis", "Britain": "Allies", "France": "Allies"}
_HOME = {"USA": "the United States"}

#: By turn and sender, what each mail says. Whoever is awaited with nothing more to say passes.
ORDERS = {
    "gathering-storm": {
        ("Summer 1935", "Axis"): ["We march into the Rhineland."],
        ("Summer 1935", "Allies"): ["We accept the Rhineland."],
        ("Fall 1935", "Axis"): ["Italy invades Abyssinia."],
        ("Fall 1935", "Allies"): ["We accept Ethiopia. Britain puts a diplomatic counter in Turkey."],
        ("Spring 1936", "Axis"): ["I annex Austria.", "Germany presses on over Austria."],
        ("Spring 1936", "Allies"): ["We threaten war over Austria!", "We back down over Austria."],
        ("Summer 1936", "Axis"): [
            "Germany demands Czechoslovakia.",
            "Germany presses on over Czechoslovakia.",
            "Germany defies the ultimatum over Czechoslovakia.",
        ],
        ("Summer 1936", "Allies"): [
            "We threaten war over Czechoslovakia.",
            "Britain meets its threshold for war on Germany.\nWe issue an ultimatum over Czechoslovakia.",
        ],
    },
    "world-at-war": {
        ("Fall 1939", "Axis"): ["Germany: DoW on Poland. We spend 15 BRPs on offensives."],
        ("Spring 1940", "Axis"): ["Germany declares war on Denmark and Norway."],
        ("Summer 1940", "Axis"): ["Japan mobilizes."],
        ("Summer 1940", "Allies"): ["France surrenders."],
        ("Summer 1941", "Axis"): ["Germany declares war on Russia."],
        ("Winter 1941", "Axis"): ["Japan declares war on the USA."],
    },
    "origins": {
        (str(turn), player): [f"I place {first + step * (turn - 1)} in {_HOME.get(player, player)}."]
        for player, (first, step) in _ALLOTTED.items()
        for turn in range(1, 7)
    }
    | {
        ("1", "USA"): ["Two PFs into Austria."],
        ("1", "Germany"): ["Placement: Austria 4, Rhineland 8.\nI attack the USA in Austria."],
        ("2", "Germany"): ["I put 16 in the Rhineland and claim control of the Rhineland."],
    },
}


def _mail(turn, who, orders):
    return f"{'Turn ' * turn.isdigit()}{turn}\nfrom {who}\n\nHi all,\n\n{orders}\n\nCheers\n"


def mails(game, status, skip_passes=False):
    """Each mail in turn, or `ROLL` when a die is awaited. `status` is called for the game as it then stands.

    With `skip_passes`, for an open table, the script runs straight on to the last turn.
    """
    left = defaultdict(list, {key: list(each) for key, each in ORDERS[game].items()})
    if skip_passes:
        yield from (_mail(*key, orders) for key, each in left.items() for orders in (each.pop() for _ in each[:]))
        yield _mail("Fall 1946", "Axis", _PASS)
    for _ in range(200):
        now = status()
        if now.over:
            assert not any(left.values()), "the game ended before its script did"
            return
        awaited = [each if game == "origins" else _SIDES.get(each, each) for each in now.waiting_for]
        who = next((each for each in awaited if left[now.turn, each]), awaited[0])
        orders = left[now.turn, who].pop(0) if left[now.turn, who] else _PASS
        yield ROLL if who == "Umpire" else _mail(now.turn, who, orders)
    raise AssertionError("the game does not end")
