"""Trains Stable-Baselines3's PPO to land, then flies it on seeds that it never saw.

    pip install ./python stable-baselines3
    python python/examples/ppo.py
    hoverslam replay ppo-flight.json
"""

import time

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

DECISIONS = 160_000
# A flight has several times the steps of LunarLander's. With fewer decisions in each, PPO learns much sooner.
HOLD_STEPS = 8
TEST_SEEDS = range(1001, 1201)


class HoldAction(gymnasium.Wrapper):
    def step(self, action):
        total = 0.0
        for _ in range(HOLD_STEPS):
            observation, reward, terminated, truncated, info = self.env.step(action)
            total += reward
            if terminated or truncated:
                break
        return observation, total, terminated, truncated, info


def make():
    return HoldAction(gymnasium.make("hoverslam:Hoverslam-v0"))


torch.set_num_threads(1)
envs = VecNormalize(make_vec_env(make, n_envs=16, seed=1), gamma=0.999)
model = PPO(
    "MlpPolicy",
    envs,
    n_steps=128,
    batch_size=256,
    gamma=0.999,
    learning_rate=lambda share_left: 1e-3 * share_left,
    seed=1,
    device="cpu",
    verbose=1,
)
start = time.process_time()
model.learn(DECISIONS, log_interval=5)
print(f"Trained on {model.num_timesteps} decisions in {time.process_time() - start:.0f} CPU s")

env = make()
landings = score = 0
for seed in TEST_SEEDS:
    observation, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action, _ = model.predict(envs.normalize_obs(observation), deterministic=True)
        observation, reward, terminated, truncated, info = env.step(action)
    landings += info["is_success"]
    score += info["score"]
print(f"Landed {landings} of {len(TEST_SEEDS)}, with a mean score of {score / len(TEST_SEEDS):.0f}")
env.unwrapped.save_replay("ppo-flight.json")
