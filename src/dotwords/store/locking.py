"""Locks a file for one writer. The system frees the lock when its process ends, however it ends."""

import sys

if sys.platform == "win32":
    import msvcrt
    import os

    # A Windows lock stops readers too, so it is placed far past the end of the file.
    _LOCKED_BYTE = 2**30

    def try_lock(descriptor: int) -> bool:
        position = os.lseek(descriptor, 0, os.SEEK_CUR)
        os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        finally:
            os.lseek(descriptor, position, os.SEEK_SET)
        return True

else:
    import fcntl

    def try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # Some network drives have no locks. Playing matters more.
        return True
