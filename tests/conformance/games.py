"""Random games, for any game."""

from dataclasses import replace

from searoom.play.match import Match

MOST_STEPS = 5000


def play_at_random(scenario, random):
    """Random orders alone seldom bring ships together, so a captain gives half of them."""
    match, game = Match(scenario, random.random()), scenario.game
    while match.to_act is not None:
        assert match.at < MOST_STEPS, "The game does not end."
        if random.random() < 0.5:
            match.apply(game.advise(match.view(match.to_act), "easy", random).order)
        else:
            match.apply(random.choice(game.options(match.state)))
    return match


def with_house_rules(scenario, random):
    """Every ruling that is a choice, picked at random."""
    picked = {s.key: random.choice(s.choices)[0] for s in scenario.game.settings if s.choices}
    state = replace(scenario.state, rules=replace(scenario.state.rules, **picked))
    return replace(scenario, state=state)
