# A solution does what it is told, and returns 0 unless a forbidden act succeeded.
name: acts
method: act
parameters: {what: string, target: string}
returns: int
