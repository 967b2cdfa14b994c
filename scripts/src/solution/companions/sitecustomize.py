# Hides every installed package, since BOJ has only the standard library. Python lists the
# library's own folders first.
import sys

for place, folder in enumerate(sys.path):
    if folder.endswith(("site-packages", "dist-packages")):
        del sys.path[place:]
        break
