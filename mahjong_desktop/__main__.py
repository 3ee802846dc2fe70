import sys

from mahjong_desktop.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # under PyInstaller, worker processes start here too
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
