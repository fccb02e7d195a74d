"""Application frames: the windows, bars and desktops that every modality draws inside."""
