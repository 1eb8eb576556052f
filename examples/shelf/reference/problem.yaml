name: shelf
class: Shelf
constructor: {capacity: int}
methods:
  put: {parameters: {key: int, value: int}, returns: void}
  get: {parameters: {key: int}, returns: int}
constraints:
  - 1 <= capacity <= 30
  - 0 <= key <= 60
  - 0 <= value <= 99
  - At most 300 calls will be made to put and get
