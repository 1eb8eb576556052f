// Reads the judge's JSON into the types that the solution declares.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

class JudgeReader(Stream input) {
    static readonly Dictionary<string, Type> Types = new() {
        ["int"] = typeof(int), ["long"] = typeof(long), ["float"] = typeof(double),
        ["bool"] = typeof(bool), ["char"] = typeof(char), ["string"] = typeof(string),
    };
    byte[] line = new byte[1 << 16];
    int at;

    // The judge sends one line at a time, so a read never runs past its end.
    public bool NextLine() {
        for (int length = at = 0, count; length == 0 || line[length - 1] != '\n'; length += count) {
            if (length == line.Length) Array.Resize(ref line, 2 * length);
            if ((count = input.Read(line, length, line.Length - length)) == 0) return false;
        }
        return true;
    }

    public bool IsEmpty => line[0] == '\n';

    public bool HasCall() => line[at++] != ']';

    public int CallNumber() {
        at++;
        return (int)Integer();
    }

    public object[] Arguments(ParameterInfo[] parameters, string[] call) {
        var arguments = new object[parameters.Length];
        Array.Fill(arguments, Type.Missing);
        for (int i = 0; i + 2 < call.Length; i++) {
            at++;
            arguments[i] = Read(parameters[i].ParameterType, call[i + 2].TrimEnd('[', ']'));
        }
        at++;
        return arguments;
    }

    public static bool Fits(Type type, string expected, bool widen) {
        if (expected.EndsWith("[]")) return Element(type) is Type element && Fits(element, expected[..^2], widen);
        if (expected.EndsWith("Node")) return Fields(type, expected) != null;
        return Types[expected] == type || (widen && expected == "int" && type == typeof(long));
    }

    // A node's value and then its links, or null if the class lacks one. They may be properties.
    public static FieldInfo[] Fields(Type type, string kind) {
        const BindingFlags flags = JudgeDriver.Everything | BindingFlags.IgnoreCase;
        string[] names = kind == "ListNode" ? ["val", "next"] : ["val", "left", "right"];
        var fields = Array.ConvertAll(names, name => type.GetField(name, flags) ?? type.GetField($"<{name}>k__BackingField", flags));
        return Array.IndexOf(fields, null) < 0 ? fields : null;
    }

    // The element type of an array, a List or one of its interfaces, else null.
    static Type Element(Type type) {
        if (type.IsSZArray) return type.GetElementType();
        if (type.GenericTypeArguments is not [var element]) return null;
        return type.IsAssignableFrom(typeof(List<>).MakeGenericType(element)) ? element : null;
    }

    object Read(Type type, string kind) {
        if (type == typeof(int)) return (int)Integer();
        if (type == typeof(long)) return Integer();
        if (line[at] == '"') return type == typeof(char) ? Text()[0] : Text();
        if (line[at] != '[') return type == typeof(bool) ? Word() == "true" : double.Parse(Word(), CultureInfo.InvariantCulture);
        if (Element(type) is not Type element) return Nodes(type, kind);
        if (element == typeof(int)) {
            var integers = new List<int>();
            while (HasItem()) integers.Add((int)Integer());
            return type.IsArray ? integers.ToArray() : integers;
        }
        var items = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(element));
        while (HasItem()) items.Add(Read(element, kind));
        if (!type.IsArray) return items;
        var array = Array.CreateInstance(element, items.Count);
        items.CopyTo(array, 0);
        return array;
    }

    // Steps over the bracket or comma before an item, or over the closing bracket.
    bool HasItem() {
        if (line[at] == '[' && line[at + 1] == ']') at++;
        return line[at++] != ']';
    }

    object Nodes(Type type, string kind) {
        var fields = Fields(type, kind);
        var nodes = new List<object>();
        bool hasConstructor = type.GetConstructor(JudgeDriver.Everything & ~BindingFlags.Static, []) != null;
        for (int slot = -1, links = fields.Length - 1; HasItem(); slot++) {
            if (line[at] == 'n') {
                Word();
                continue;
            }
            var node = hasConstructor ? Activator.CreateInstance(type, nonPublic: true) : RuntimeHelpers.GetUninitializedObject(type);
            fields[0].SetValue(node, (int)Integer());
            if (slot >= 0) fields[1 + slot % links].SetValue(nodes[slot / links], node);
            nodes.Add(node);
        }
        return nodes.Count == 0 ? null : nodes[0];
    }

    long Integer() {
        bool negative = line[at] == '-';
        long value = 0;
        for (at += negative ? 1 : 0; line[at] >= '0' && line[at] <= '9'; at++) value = 10 * value + line[at] - '0';
        return negative ? -value : value;
    }

    string Word() {
        int start = at;
        while (line[at] != ',' && line[at] != ']') at++;
        return Encoding.ASCII.GetString(line, start, at - start);
    }

    // Escapes are undone in place. The judge uses the numbered form only for control characters.
    string Text() {
        int start = ++at, end = start;
        for (; line[at] != '"'; at++) {
            if (line[at] != '\\') {
                line[end++] = line[at];
            } else if (line[++at] == 'u') {
                line[end++] = Convert.ToByte(Encoding.ASCII.GetString(line, (at += 4) - 1, 2), 16);
            } else {
                line[end++] = (byte)"\"\\\b\f\n\r\t"["\"\\bfnrt".IndexOf((char)line[at])];
            }
        }
        at++;
        return Encoding.UTF8.GetString(line, start, end - start);
    }
}
