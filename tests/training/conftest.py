import pytest

from tests.training.toy import save_tiny_model


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # At this size, threads only wait for each other.
    yield save_tiny_model(tmp_path_factory.mktemp("tiny-model"))
    torch.set_num_threads(threads)
