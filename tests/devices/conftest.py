import pytest


@pytest.fixture
def reports():
    return []


@pytest.fixture
def use(monkeypatch, request):
    """Starts a rig for the length of the test, and points this process at it."""

    def start(rig):
        rig.__enter__()
        request.addfinalizer(rig.__exit__)
        for name, value in rig.env.items():
            monkeypatch.setenv(name, value)
        return rig

    return start


@pytest.fixture
def opened(request, capfd):
    """Closes a device after the test, and holds it to have printed nothing."""

    def keep(device):
        request.addfinalizer(device.close)
        return device

    yield keep
    assert capfd.readouterr() == ("", "")
