"""YAML as people type it, in and out. To read a new kind of file, start at `reading`."""
