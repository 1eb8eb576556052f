// Writes one reply as JSON.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

class JudgeWriter {
    readonly MemoryStream bytes = new();
    // An answer says which of these nodes it holds.
    public List<object> Given = [];

    public void Start(string tag) {
        bytes.SetLength(0);
        Append(tag + " ");
    }

    public void Append(string ascii) {
        foreach (char c in ascii) bytes.WriteByte((byte)c);
    }

    public void SendTo(Stream replies) {
        Append("\n");
        bytes.WriteTo(replies);
    }

    // Writes a value that should be of the problem's type `kind`.
    public void Write(object value, string kind) {
        if (kind == "void") Append("null");
        else if (kind.EndsWith("Node")) WriteNodes(value, kind);
        else if (kind.Contains("Node") && value is IEnumerable items) WriteItems(items, item => Write(item, kind[..^2]));
        else Write(value);
    }

    public void Write(object value) {
        switch (value) {
            case null: Append("null"); break;
            case bool flag: Append(flag ? "true" : "false"); break;
            case double or float: Append(((IFormattable)value).ToString("e16", CultureInfo.InvariantCulture)); break;
            case int or long or short or byte or uint or ulong: Append(value.ToString()); break;
            case char or string:
                Append("\"");
                foreach (byte b in Encoding.UTF8.GetBytes(value.ToString())) {
                    if (b < ' ' || b == '"' || b == '\\') Append($"\\u{b:x4}");
                    else bytes.WriteByte(b);
                }
                Append("\"");
                break;
            case Hashtable fields:
                WriteItems(fields.Keys, key => { Write(key.ToString()); Append(":"); Write(fields[key]); }, "{", "}");
                break;
            case IEnumerable items when value is not (IDictionary or Array { Rank: > 1 }): WriteItems(items, Write); break;
            default: Write(new Hashtable { ["$type"] = value.GetType().Name }); break;
        }
    }

    void WriteItems(IEnumerable items, Action<object> write, string opening = "[", string closing = "]") {
        Append(opening);
        var separator = "";
        foreach (var item in items) {
            Append(separator);
            write(item);
            separator = ",";
        }
        Append(closing);
    }

    // Level by level. A node that comes up again is named by its number, which ends a cycle.
    void WriteNodes(object root, string kind) {
        var fields = root == null ? null : JudgeReader.Fields(root.GetType(), kind);
        if (root != null && fields == null) {
            Write(new Hashtable { ["$type"] = root.GetType().Name });
            return;
        }
        var numbers = new Dictionary<object, int>(ReferenceEqualityComparer.Instance);
        var places = new Dictionary<object, int>(ReferenceEqualityComparer.Instance);
        foreach (var node in Given) places[node] = places.Count;
        List<object> nodes = [root], values = [];
        for (int i = 0; i < nodes.Count; i++) {
            var node = nodes[i];
            if (node == null) {
                values.Add(null);
            } else if (places.TryGetValue(node, out int place)) {
                values.Add(new Hashtable { ["$given"] = place, ["val"] = fields[0].GetValue(node) });
            } else if (!numbers.TryAdd(node, numbers.Count)) {
                values.Add(new Hashtable { ["$node"] = numbers[node] });
            } else {
                values.Add(fields[0].GetValue(node));
                foreach (var link in fields[1..]) {
                    var target = link.GetValue(node);
                    if (target is IList others) foreach (var other in others) nodes.Add(other);
                    nodes.Add(target is IList ? null : target);
                }
            }
        }
        while (values is [.., null]) values.RemoveAt(values.Count - 1);
        Write(values);
    }
}
