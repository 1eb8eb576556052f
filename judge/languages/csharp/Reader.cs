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
    static readonly Dictionary<string, string[]> Links = new() {
        ["ListNode"] = ["next"], ["TreeNode"] = ["left", "right"], ["RandomNode"] = ["next", "random"],
        ["NaryNode"] = ["children"], ["GraphNode"] = ["neighbors"], ["DoublyNode"] = ["prev", "next"],
        ["MultilevelNode"] = ["prev", "next", "child"], ["ParentNode"] = ["left", "right", "parent"],
        ["NextNode"] = ["left", "right", "next"],
    };
    // The nodes that this case has made.
    public readonly List<object> Given = [];
    byte[] line = new byte[1 << 16];
    int at;

    // The judge sends one line at a time, so a read never runs past its end.
    public bool NextLine() {
        Given.Clear();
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
        int count = 0;
        for (; HasItem(); count++) arguments[count] = Read(parameters[count].ParameterType, call[count + 2].TrimEnd('[', ']'));
        if (count < parameters.Length && !parameters[count].IsOptional) {
            throw new ArgumentException($"The call leaves out {parameters[count].Name}, which needs a default value.");
        }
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
        string[] names = ["val", .. Links[kind]];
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

    // The form is described in judge/values/linked.py.
    object Nodes(Type type, string kind) {
        var fields = Fields(type, kind);
        bool hasConstructor = type.GetConstructor(JudgeDriver.Everything & ~BindingFlags.Static, []) != null;
        bool hasList = Element(fields[1].FieldType) != null;
        object root = null;
        for (int slot = -1, links = fields.Length - 1, first = Given.Count; HasItem();) {
            if (line[at] == 'n') {
                Word();
                slot++;
                continue;
            }
            object node;
            if (line[at] == '[') {
                at++;
                node = Given[^(int)Integer()];
                at++;
            } else {
                Given.Add(node = hasConstructor ? Activator.CreateInstance(type, nonPublic: true) : RuntimeHelpers.GetUninitializedObject(type));
                fields[0].SetValue(node, (int)Integer());
                if (hasList) fields[1].SetValue(node, Activator.CreateInstance(typeof(List<>).MakeGenericType(type)));
            }
            if (slot < 0) root = node;
            else if (hasList) ((IList)fields[1].GetValue(Given[first + slot])).Add(node);
            else fields[1 + slot % links].SetValue(Given[first + slot / links], node);
            if (slot < 0 || !hasList) slot++;
        }
        return root;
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
