"""An outside pilot that follows waypoints through ice-cave.toml. docs/programming/pilots.md explains it.

    hoverslam simulate --flights 50 --config examples/ice-cave.toml --set rocket.steering=tilt \
        --pilot-command "python3 examples/cave_pilot.py"
"""

import json
import math
import sys

from tilt_pilot import Message, controls, land

SPEED = 5.0  # m/s
REACHED = 8.0  # m
BEFORE_GEYSER = (228, 78)

# The way to each stop of the route, as positions of the rocket's centre.
WAYPOINTS = {
    "mine": [(75, 205), (154, 205), (162, 125), (195, 92), BEFORE_GEYSER, (305, 78), (330, 92), (360, 92)],
    "boat": [(368, 98), (430, 98), (490, 75), (560, 60)],
}


def may_leave(point: tuple[int, int], state: Message) -> bool:
    """The geyser blows for the first 4 s of every 8. Set off from rest so as to arrive as it stops."""
    if point != BEFORE_GEYSER:
        return True
    return bool(abs(state["rocket"]["vx"]) < 1 and 6 < state["time"] % 8 < 6.5)


def fly(config: Message, state: Message, path: list[tuple[int, int]]) -> Message:
    """Flies to the first point of `path`, and removes it on arrival. Lands when none is left."""
    rocket = state["rocket"]
    if not path:
        return land(config, rocket, state["target"])
    dx, dy = path[0][0] - rocket["x"], path[0][1] - rocket["y"]
    distance = math.hypot(dx, dy)
    if distance < REACHED and may_leave(path[0], state):
        path.pop(0)
    seconds = max(distance / SPEED, 3)  # Slow down near the point.
    return controls(config, rocket, dx / seconds, dy / seconds, max_lean=40)


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            config = message["config"]
            paths = {stop: list(points) for stop, points in WAYPOINTS.items()}
        elif message["type"] == "state":
            path = paths[message["target"]["name"]]
            print(json.dumps(fly(config, message, path)), flush=True)


if __name__ == "__main__":
    main()
