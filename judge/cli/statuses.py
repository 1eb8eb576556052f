"""Exit statuses."""

ACCEPTED = 0
NOT_ACCEPTED = 1
WRONG_CALL = 2
JUDGE_ERROR = 3
# As a shell reports death by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141
