"""The settings of a training run. With the code, they determine its result."""

from dataclasses import dataclass
from enum import IntEnum

MOST_SEED = 2**30


class Stage(IntEnum):
    POLICY = 0
    VALUE = 1
    SAMPLER = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A step is about 7,000 decisions. The policy is trained first, and then the value net, with the policy fixed.

    The hand sampler learns beside the value net, and may then go on alone. A checkpoint stores these by position.
    """

    seed: int = 1
    steps: int = 15_000
    value_steps: int = 1_000
    learning_rate: float = 5e-3
    first_temperature: float = 0.04
    last_temperature: float = 0.012
    td_lambda: float = 0.6
    outcome_weight: float = 0.5  # of the played move's real outcome, beside the critic's value
    baseline_share: float = 0.1  # of matches
    simple_share: float = 0.15
    sampler_steps: int = 0

    @property
    def all_steps(self) -> int:
        return self.steps + self.value_steps + self.sampler_steps

    def stage_at(self, step: int) -> Stage:
        if step < self.steps:
            return Stage.POLICY
        return Stage.VALUE if step < self.steps + self.value_steps else Stage.SAMPLER

    def temperature_at(self, step: int) -> float:
        fall: float = (self.last_temperature / self.first_temperature) ** (step / max(self.steps, 1))
        return self.first_temperature * fall

    def rate_at(self, step: int) -> float:
        """Within each stage: a short rise, and then a straight fall to nothing."""
        lengths, stage = (self.steps, self.value_steps, self.sampler_steps), self.stage_at(step)
        done, length = step - sum(lengths[:stage]), lengths[stage]
        return self.learning_rate * min((done + 1) / min(50, length / 10 + 1), 1 - done / length)


# A run from trained weights takes smaller steps and explores less.
CONTINUATION = Plan(learning_rate=2.5e-3, first_temperature=0.02, td_lambda=0.7, baseline_share=0.07, simple_share=0.11)
# An exploiter starts from trained weights, so it takes smaller steps and explores less.
EXPLOITER = Plan(steps=6_000, value_steps=0, learning_rate=1.5e-3, first_temperature=0.02)
