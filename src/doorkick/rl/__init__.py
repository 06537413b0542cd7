"""Both games as a PettingZoo environment. The names in `__all__` are public: see docs/learning.md."""

try:
    from doorkick.rl.environment import DoorkickEnv, env
    from doorkick.rl.policies import move_for
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"doorkick.rl needs {error.name}, which is not installed. In Doorkick's folder: pip install '.[rl]'",
        name=error.name,
    ) from None

__all__ = ["DoorkickEnv", "env", "move_for"]
