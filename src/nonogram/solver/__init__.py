"""Line logic, search and difficulty."""
