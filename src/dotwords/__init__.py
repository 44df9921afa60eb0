"""Word games for blind and low-vision players. The public interface is the command line."""
