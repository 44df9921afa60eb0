import pytest

from support.devices import Device


@pytest.fixture
def teacher(tmp_path):
    """She has Mia, who has a goal and one lesson to do."""
    device = Device(tmp_path / "teacher")
    device.run("student add Mia --knows 'ch th' --mode screen --goal '80% in 4 of 5'")
    device.add_lesson("Week 1", "ship\tThe ship is big.\nfish\n")
    device.run("student assign Mia --lesson 'Week 1'")
    return device


@pytest.fixture
def sent(teacher):
    return teacher.make("student assign Mia")


@pytest.fixture
def child(tmp_path, sent):
    """Mia's own device, where she has opened that homework."""
    device = Device(tmp_path / "child")
    device.run("homework open", sent)
    return device


@pytest.fixture
def other(tmp_path):
    return Device(tmp_path / "other")
