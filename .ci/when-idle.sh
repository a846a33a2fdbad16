#!/usr/bin/env bash
# Runs a command only on processor time that nothing else wants: setsid .ci/when-idle.sh COMMAND...
#
# With autogroups, Linux shares the processor between sessions first, and a process's own priority counts only within
# its session. Each browser has a session of its own, so this command needs one too, at the lowest priority.
echo 19 >/proc/self/autogroup
exec chrt --idle 0 "$@"
