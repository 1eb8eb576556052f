format: 1
name: total
method: total
parameters: {numbers: "int[]"}
returns: long
limits: {time_seconds: 2, memory_mib: 128}
