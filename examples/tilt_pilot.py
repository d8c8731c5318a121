"""An outside pilot for tilt steering. docs/programming/pilots.md explains it.

    hoverslam simulate --flights 50 --set rocket.steering=tilt --pilot-command "python3 examples/tilt_pilot.py"
"""

import json
import math
import sys
from typing import Any

Message = dict[str, Any]


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def controls(config: Message, rocket: Message, vx: float, vy: float, max_lean: float) -> Message:
    """Returns the throttle and steering that bring the rocket to the velocity (vx, vy)."""
    spec = config["rocket"]
    ax = vx - rocket["vx"]
    ay = 2 * (vy - rocket["vy"]) + config["world"]["gravity"]
    ay = max(ay, config["world"]["gravity"] / 3)  # Keep some thrust to steer with.

    lean = clamp(math.degrees(math.atan2(ax, ay)), max_lean)
    steer = 4 * (lean - rocket["tilt"]) / spec["turn_rate"]

    mass = spec["dry_mass"] + rocket["fuel"] + rocket["cargo"]
    thrust = mass * ay / math.cos(math.radians(rocket["tilt"]))
    return {"throttle": thrust / spec["thrust"], "steer": steer}


def land(config: Message, rocket: Message, deck: Message) -> Message:
    """Flies over the deck, and comes down on it upright."""
    gap = deck["x"] - rocket["x"]
    height = rocket["y"] - config["rocket"]["height"] / 2 - deck["y"]
    hold = min(max(abs(gap) - deck["width"] / 6, 0), 80)  # Stay this high until lined up.
    vx = deck["vx"] + gap / 4
    vy = deck["vy"] - 1.5 - (height - hold) / 5
    return controls(config, rocket, vx, vy, max_lean=min(4 + height, 30))


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            config = message["config"]
        elif message["type"] == "state":
            print(json.dumps(land(config, message["rocket"], message["target"])), flush=True)


if __name__ == "__main__":
    main()
