import copy

import gymnasium
import numpy as np
import pytest
from flying import ID, game
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import TimeAwareObservation
from gymnasium.wrappers.vector import RecordEpisodeStatistics

LOW = {"start": {"x": 800, "y": 96, "spread": 8}, "boat": {"x": 860}, "world": {"time_limit": 2}}


def native(count, **arguments):
    return gymnasium.make_vec(ID, count, vectorization_mode="vector_entry_point", **arguments)


@pytest.mark.parametrize("arguments", [{}, {"continuous": True}, {"max_episode_steps": 55}])
def test_it_gives_what_gymnasiums_own_vector_env_gives(arguments):
    ours = native(4, config=LOW, **arguments)
    theirs = gymnasium.make_vec(ID, 4, vectorization_mode="sync", config=LOW, **arguments)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.metadata == theirs.metadata
    ours.action_space.seed(1)
    actions = [ours.action_space.sample() for _ in range(400)]

    def run(envs):
        # Compared only at the end, so that an array which a later step overwrites would show.
        results = [envs.reset(seed=5), *map(envs.step, actions)]
        results.append(envs.reset(options={"reset_mask": np.array([True, False, False, True])}))
        return [*results, envs.reset(seed=[9, None, 3, 3]), envs.reset()]

    results = run(ours)
    np.testing.assert_equal(results, run(theirs))
    terminations, truncations = np.sum([step[2:4] for step in results[1:-3]], axis=(0, 2))
    assert terminations > 0 and truncations > 0


def test_a_copy_goes_on_as_the_original_does_through_its_autoresets():
    envs = native(3, config=LOW)
    envs.reset(seed=1)
    envs.step([2, 2, 2])
    twin = copy.deepcopy(envs)
    np.testing.assert_equal(*([one.step([0, 1, 2]) for _ in range(150)] for one in (twin, envs)))


def test_the_sync_mode_takes_wrappers_and_another_autoreset_mode():
    same_step = {"autoreset_mode": AutoresetMode.SAME_STEP}
    envs = gymnasium.make_vec(ID, 2, "sync", same_step, wrappers=[TimeAwareObservation], max_episode_steps=1)
    assert envs.reset(seed=1)[0].shape == (2, 20)
    assert "final_obs" in envs.step([0, 0])[4]


def test_any_layout_of_actions_will_do():
    actions = np.array([[1, 0, 0.5], [-1, 1, 0]], np.float32).T
    first, second = (native(3, continuous=True) for _ in range(2))
    first.reset(seed=1)
    second.reset(seed=1)
    assert np.array_equal(first.step(actions)[0], second.step(actions.tolist())[0])


def test_an_episode_after_an_autoreset_is_saved_as_a_replay(tmp_path):
    envs = RecordEpisodeStatistics(native(2, config=LOW, render_mode="rgb_array"))
    envs.reset(seed=1)
    envs.action_space.seed(1)
    endings = 0
    while endings < 2:
        _, _, terminated, truncated, infos = envs.step(envs.action_space.sample())
        endings += terminated[1] or truncated[1]
    envs.unwrapped.save_replay(tmp_path / "flight.json", 1)
    line = game("replay", tmp_path / "flight.json", "--verify")
    assert (line["seed"], line["outcome"]) == (infos["seed"][1], infos["outcome"][1])
    assert line["time"] * 30 == pytest.approx(infos["episode"]["l"][1], abs=1)
    assert [picture.shape for picture in envs.render()] == [(400, 600, 3)] * 2
