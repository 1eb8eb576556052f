name: padding
method: padRows
parameters: {rows: "long[][]", fill: long}
returns: "long[][]"
limits: {time_seconds: 2}
