import re

import gymnasium
import numpy as np
import pytest
from flying import ID

import hoverslam

LOOP = {}
LOOP["world"] = LOOP


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"mission": "nigth"}, ValueError, 'no mission "nigth". Did you mean night?'),
        ({"mission": 3}, TypeError, "mission"),
        ({"config": "nowhere.toml"}, ValueError, "nowhere.toml: cannot read this config file"),
        ({"config": 3}, TypeError, "config must be a path or a dict, not int"),
        ({"config": {"world": {"gravty": 1}}}, ValueError, "did you mean world.gravity?"),
        ({"config": {"world": {"gravity": -1}}}, ValueError, "config: world.gravity = -1"),
        ({"config": {"world": {"gravity": float("nan")}}}, ValueError, "world.gravity = nan"),
        ({"config": {"world": {"gravity": True}}}, ValueError, "world.gravity = true"),
        ({"config": {"world": {"gravity": None}}}, ValueError, "config['world']['gravity'] = None"),
        ({"config": {"boat": {"length": 5000}}}, ValueError, "boat.length = 5000"),
        ({"config": LOOP}, ValueError, "nested"),
        ({"continuous": "yes"}, TypeError, "continuous"),
    ],
)
def test_a_bad_argument_is_named(make, arguments, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        make(ID, **arguments)


@pytest.mark.parametrize(
    ("continuous", "action", "cause"),
    [
        (False, 4, "action 4 must be 0 (nothing)"),
        (False, -1, "action -1 must be"),
        (False, 1.5, "action 1.5 is float64"),
        (False, None, "action None"),
        (False, [1, 0], "continuous=True"),
        (True, 2, "in shape (2,)"),
        (True, [0, 0, 0], "in shape (3,)"),
        (True, ["a", "b"], "action ['a', 'b']"),
        (True, [[0], 0], "action [[0], 0]"),
        (True, [np.nan, 0], "action [NaN, 0] must be two finite numbers"),
        (True, [0, np.inf], "action [0, inf]"),
    ],
)
def test_a_bad_action_is_named(continuous, action, cause):
    env = hoverslam.HoverslamEnv(continuous=continuous)
    env.reset()
    with pytest.raises(ValueError, match=re.escape(cause)):
        env.step(action)


def test_a_bad_action_in_a_batch_is_placed_and_steps_nothing():
    envs, untouched = (gymnasium.make_vec(ID, 3) for _ in range(2))
    envs.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(ValueError, match="environment 2: action 9"):
        envs.step([2, 2, 9])
    with pytest.raises(ValueError, match=r"in shape \(3,\)"):
        envs.step([2, 2])
    assert np.array_equal(envs.step([0, 0, 0])[0], untouched.step([0, 0, 0])[0])


def test_nothing_works_before_a_reset(tmp_path):
    env, envs = hoverslam.HoverslamEnv(render_mode="rgb_array"), hoverslam.HoverslamVectorEnv(2)
    for call in lambda: env.step(0), env.render, lambda: env.save_replay(tmp_path), lambda: envs.step([0, 0]):
        with pytest.raises(gymnasium.error.ResetNeeded, match="reset"):
            call()


def test_a_replay_that_cannot_be_written_names_its_path(tmp_path):
    env = hoverslam.HoverslamEnv()
    env.reset()
    with pytest.raises(OSError, match="cannot write .*nowhere"):
        env.save_replay(tmp_path / "nowhere" / "flight.json")


def test_bad_vector_arguments_are_named():
    for count in 0, 10**12:
        with pytest.raises(ValueError, match="num_envs must be from 1 to 100000"):
            hoverslam.HoverslamVectorEnv(count)
    with pytest.raises(ValueError, match="max_episode_steps"):
        hoverslam.HoverslamVectorEnv(2, max_episode_steps=0)
    with pytest.raises(ValueError, match="render_mode"):
        hoverslam.HoverslamVectorEnv(2, render_mode="ansi")
    envs = hoverslam.HoverslamVectorEnv(2)
    for seeds in [1], [1, -1], "ab":
        with pytest.raises(ValueError, match="seed"):
            envs.reset(seed=seeds)
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": [True]})
    with pytest.raises(IndexError, match="from 0 to 1"):
        envs.save_replay("flight.json", 2)
