"""The bundled demo inputs."""
