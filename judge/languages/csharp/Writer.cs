// Writes one reply as JSON.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

class JudgeWriter {
    readonly MemoryStream bytes = new();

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
        List<object> nodes = [root], values = [];
        for (int i = 0; i < nodes.Count; i++) {
            var node = nodes[i];
            bool isNew = node != null && numbers.TryAdd(node, numbers.Count);
            values.Add(node == null ? null : isNew ? fields[0].GetValue(node) : new Hashtable { ["$node"] = numbers[node] });
            for (int link = 1; isNew && link < fields.Length; link++) nodes.Add(fields[link].GetValue(node));
        }
        while (values is [.., null]) values.RemoveAt(values.Count - 1);
        Write(values);
    }
}
