import copy
import pickle

import gymnasium
import numpy as np
import pytest
from flying import ID, fly, game, land
from gymnasium.utils.env_checker import check_env

ADRIFT = {"start": {"x": 800, "y": 400}, "world": {"gravity": 0}}


@pytest.mark.parametrize("continuous", [False, True])
@pytest.mark.parametrize("mission", [None, "storm", "europa-keyhole"])
def test_it_passes_check_env_with_no_warning(mission, continuous):
    check_env(gymnasium.make(ID, mission=mission, continuous=continuous).unwrapped)


def test_a_landing_terminates_and_solves_it_and_a_crash_does_not_solve_it():
    env = gymnasium.make(ID, continuous=True)
    total, terminated, truncated, info = fly(env, land, 1)
    assert (terminated, truncated, info["outcome"], info["is_success"]) == (True, False, "landed", True)
    assert total > env.spec.reward_threshold
    total, terminated, truncated, info = fly(env, lambda _: [-1, 0], 1)
    assert (terminated, truncated, info["score"], info["is_success"]) == (True, False, 0, False)
    assert total < 0


def test_the_time_limit_truncates_after_steps_of_four_ticks():
    env = gymnasium.make(ID, config={"world": {"time_limit": 1}})
    env.reset(seed=1)
    steps = [env.step(0) for _ in range(30)]
    assert [step[2:4] for step in steps] == [(False, False)] * 29 + [(False, True)]
    assert steps[-1][4]["outcome"] == "timed_out"
    assert steps[-1][1] == pytest.approx(steps[-2][1], abs=1), "a time-out costs nothing"
    with pytest.warns(UserWarning, match="call reset"):
        assert env.step(2)[1:] == (0, *steps[-1][2:])


def after(action, **arguments):
    env = gymnasium.make(ID, **{"config": ADRIFT, **arguments})
    env.reset(seed=1)
    return env.step(action)[0]


def test_actions_go_the_way_of_lunar_landers():
    still, left, main, right = map(after, range(4))
    assert left[2] < still[2] < right[2] and main[3] > still[3]
    tilting = {**ADRIFT, "rocket": {"steering": "tilt"}}
    assert after(1, config=tilting)[4] > 0 > after(3, config=tilting)[4]
    for action, same in ([-1, 0], still), ([0, -1], left), ([1, 0], main), ([-7, 7], right):
        assert np.array_equal(after(action, continuous=True), same)


def test_a_seed_fixes_its_flight_and_those_after_it():
    def starts(seed):
        env = gymnasium.make(ID)
        return [env.reset(seed=one)[0].tobytes() for one in (seed, None, None)]

    assert starts(1) == starts(1)
    assert len({*starts(1), *starts(2), *starts(2**70 + 3), *starts(None), *starts(None)}) == 15


def test_a_seed_is_the_games_own():
    *_, info = fly(gymnasium.make(ID, mission="storm"), lambda _: 0, 7)
    line = game("simulate", "--mission", "storm", "--seed", "7", "--pilot", "none", "--json")
    assert (info["seed"], info["outcome"]) == (7, line["outcome"])


def test_a_config_is_the_same_in_any_form_and_goes_over_the_mission(home):
    def start(**arguments):
        return gymnasium.make(ID, **arguments).reset(seed=1)[0].tobytes()

    (home / "missions").mkdir()
    path = home / "missions" / "mine.toml"
    path.write_text("[world]\ngravity = 2\n")
    forms = path, str(path), {"world": {"gravity": 2}}, {"world.gravity": np.float32(2)}
    assert {start(config=form) for form in forms} == {start(mission="mine")}
    assert len({start(), start(config=path), start(mission="storm"), start(mission="storm", config=path)}) == 4


def test_the_players_config_file_changes_nothing(home):
    before = after(0, config=None)
    (home / "config.toml").write_text("[world]\ngravity = 2\n")
    assert np.array_equal(after(0, config=None), before)


def test_a_copy_in_mid_episode_goes_on_as_the_original_does_and_apart_from_it():
    env = gymnasium.make(ID, mission="storm")
    env.reset(seed=1)
    env.step(2)
    twin = copy.deepcopy(env)
    results = [[*(one.step(action) for action in (1, 2, 2, 3)), one.reset()] for one in (twin, env)]
    np.testing.assert_equal(*results)


def test_it_pickles_with_its_arguments():
    env = gymnasium.make(ID, mission="storm").unwrapped
    assert np.array_equal(pickle.loads(pickle.dumps(env)).reset(seed=1)[0], env.reset(seed=1)[0])


@pytest.mark.parametrize("arguments", [{}, {"mission": "storm"}, {"mission": "moon-eagle", "config": {"wind.speed": 1}}])
def test_the_game_verifies_a_replay(arguments, tmp_path):
    env = gymnasium.make(ID, continuous=True, **arguments)
    fly(env, lambda _: [0, 1], 2)
    *_, info = fly(env, land, None)
    env.unwrapped.save_replay(tmp_path / "flight.json")
    line = game("replay", tmp_path / "flight.json", "--verify")
    assert all(line[key] == info[key] for key in ("seed", "outcome", "score"))


def test_the_picture_shows_the_rocket_fall():
    env = gymnasium.make(ID, render_mode="rgb_array", config={"start": {"x": 640, "y": 600}})
    env.reset(seed=1)
    first = env.render()
    for _ in range(90):
        env.step(0)
    assert (first.shape, first.dtype) == ((400, 600, 3), np.uint8)
    (high, middle), (low, _) = (np.argwhere(one.min(axis=2) > 230).mean(axis=0) for one in (first, env.render()))
    assert middle == pytest.approx(300, abs=1) and low > high + 15


def test_a_gate_is_a_stop_and_a_lost_load_terminates():
    config = {
        "start": {"x": 500, "y": 430},
        "boat": {"x": 900, "speed": 0},
        "rocket": {"height": 8},
        "gates": [{"x": 500, "y": 430, "radius": 29}],
        "loads": [{"x": 500, "y": 384.8, "to": "boat", "line": 45}],
        "landing": {"route": ["gate-1", "load-1", "boat"]},
    }
    env = gymnasium.make(ID, config=config, render_mode="rgb_array")
    env.reset(seed=1)
    steps = [env.step(0)]
    while not steps[-1][2]:
        steps.append(env.step(0))
    assert [step[1] for step in steps].count(100) == 2
    assert (steps[-1][4]["outcome"], steps[-1][4]["is_success"]) == ("lost_load", False)
    assert env.render().any()
