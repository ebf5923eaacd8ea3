#!/bin/sh
# Docker's `on-failure` policy cannot spare one exit status, as systemd can. So the status that
# means "only a person can mend this" (78) leaves as 0, and other failures wait before a restart.
[ "$1" = run ] || exec nar "$@"

stopping=
# The trap comes first: without one, a container's first process ignores the signal.
trap 'stopping=yes; kill -TERM "$!" 2>/dev/null' TERM INT
nar "$@" &
bot=$!
[ -z "$stopping" ] || kill -TERM "$bot"
wait "$bot"
status=$?
if [ -n "$stopping" ]; then
    wait "$bot"  # the signal cut the first wait short
    exit 0
fi
case $status in 0 | 78) exit 0 ;; esac
sleep "${NAR_RESTART_PAUSE:-120}" &
wait $!
exit "$status"
