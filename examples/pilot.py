"""An outside pilot for thruster steering. docs/programming/pilots.md explains it.

    hoverslam simulate --flights 100 --pilot-command "python3 examples/pilot.py"
"""

import json
import math
import sys
from typing import Any

TOUCHDOWN = 2.0  # m/s


def fly(config: dict[str, Any], rocket: dict[str, float], boat: dict[str, float]) -> dict[str, float]:
    spec, gravity = config["rocket"], config["world"]["gravity"]
    mass = spec["dry_mass"] + rocket["fuel"]
    # The accelerations that the engine and the side thrusters can give.
    lift = max(spec["thrust"] / mass, 0.001)
    push = max(spec["side_thrust"] / mass, 0.001)

    # Sideways: close on the boat no faster than half the thrusters' push can stop.
    gap = boat["x"] - rocket["x"]
    closing = min(math.sqrt(push * abs(gap)), abs(gap))
    wanted_vx = boat["vx"] + math.copysign(closing, gap)
    steer = 3 * (wanted_vx - rocket["vx"]) / push

    # Down: fall no faster than half the engine's spare lift can stop. Stay up until lined up.
    astray = abs(gap) + 3 * abs(rocket["vx"] - boat["vx"])
    height = rocket["y"] - spec["height"] / 2 - boat["y"]
    room = height - min(max(astray - config["boat"]["length"] / 8, 0), 100)
    falling = math.sqrt(max(lift - gravity, 0) * abs(room))
    wanted_vy = boat["vy"] - TOUCHDOWN - math.copysign(min(falling, abs(room)), room)
    throttle = (gravity + 3 * (wanted_vy - rocket["vy"])) / lift

    return {"throttle": throttle, "steer": steer}  # The game clamps both.


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        config = message["config"]
    elif message["type"] == "state":
        print(json.dumps(fly(config, message["rocket"], message["boat"])), flush=True)
