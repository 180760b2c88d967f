"""The README's wrong solution: `index` finds the first throw of equal worth, not this one."""

import re


def solution(game: str) -> int:
    scores: list[int] = []
    for points, bonus, modifier in re.findall(r"(\d+)([SDT])([*#]?)", game):
        score = int(points) ** ("SDT".index(bonus) + 1)
        scores.append(score)
        if modifier == "#":
            scores[-1] *= -1
        if modifier == "*":
            position = scores.index(score)
            scores[position] *= 2
            if position > 0:
                scores[position - 1] *= 2
    return sum(scores)
