// The C# driver. Arguments: the class, the method, then the parameter types.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;
using System.Threading;
using Microsoft.Win32.SafeHandles;

static class JudgeDriver {
    const int Prints = 1, Requests = 3, Replies = 4, StackBytes = 8 << 20, MessageCharacters = 1000;
    const BindingFlags Everything = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static readonly Dictionary<string, Type> Types = new() {
        ["int"] = typeof(int), ["long"] = typeof(long), ["float"] = typeof(double),
        ["bool"] = typeof(bool), ["char"] = typeof(char), ["string"] = typeof(string),
    };
    static readonly StreamReader requests = new(Open(Requests, FileAccess.Read));
    static readonly Stream replies = Open(Replies, FileAccess.Write);
    static readonly TextWriter prints = TextWriter.Synchronized(new StreamWriter(Open(Prints, FileAccess.Write)));
    static Assembly submission;
    static string line;
    static int at;

    static void Main(string[] arguments) {
        Console.SetOut(prints);
        Console.SetError(prints);
        AppDomain.CurrentDomain.ProcessExit += (_, _) => prints.Flush();
        new Thread(() => Serve(arguments[0], arguments[1], arguments[2..]), StackBytes).Start();
    }

    static void Serve(string ownerName, string methodName, string[] parameters) {
        Send("ready", null);
        requests.ReadLine();
        submission = Assembly.LoadFrom("submission.dll");
        // The namespace may be left out, where the judge supplied the class.
        var owner = Array.Find(submission.GetTypes(), type => type.FullName.Replace('+', '.') == ownerName)
            ?? Array.Find(submission.GetTypes(), type => type.Name == ownerName);
        var methods = owner?.GetMethods(Everything | BindingFlags.FlattenHierarchy) ?? [];
        var chosen = Array.Find(methods, method => method.Name == methodName && Fits(method, parameters));
        if (chosen == null) Send("error", new Hashtable { ["kind"] = "entry", ["message"] = "has the wrong signature" });
        else Send("loaded", null);
        while ((line = requests.ReadLine()) != null) Answer(chosen);
    }

    static bool Fits(MethodInfo method, string[] parameters) {
        var declared = method.GetParameters();
        if (declared.Length < parameters.Length || method.ReturnType == typeof(void)) return false;
        for (int i = 0; i < declared.Length; i++) {
            if (!(i < parameters.Length ? Fits(declared[i].ParameterType, parameters[i]) : declared[i].IsOptional)) return false;
        }
        return true;
    }

    static bool Fits(Type type, string expected) =>
        expected.EndsWith("[]") ? Element(type) is Type element && Fits(element, expected[..^2]) : Types[expected] == type;

    // The element type of an array or list, else null.
    static Type Element(Type type) {
        if (type.IsSZArray) return type.GetElementType();
        var generic = type.IsGenericType ? type.GetGenericTypeDefinition() : null;
        return generic == typeof(List<>) || generic == typeof(IList<>) ? type.GenericTypeArguments[0] : null;
    }

    static void Answer(MethodInfo method) {
        try {
            at = 0;
            var arguments = Array.ConvertAll(method.GetParameters(), parameter =>
                at < line.Length && line[at++] != ']' ? Read(parameter.ParameterType) : Type.Missing);
            var target = method.IsStatic ? null : Activator.CreateInstance(method.ReflectedType, nonPublic: true);
            Send("value", method.Invoke(target, arguments));
        } catch (Exception error) {
            Send("error", Describe(error));
        }
    }

    static Hashtable Describe(Exception error) {
        while (error is TargetInvocationException or TypeInitializationException && error.InnerException != null) {
            error = error.InnerException;
        }
        var frames = new List<object>();
        foreach (var frame in new StackTrace(error, fNeedFileInfo: true).GetFrames()) {
            if (frame.GetMethod()?.Module.Assembly == submission && frames.Count < 50) {
                frames.Insert(0, new object[] { frame.GetFileLineNumber(), frame.GetMethod().Name });
            }
        }
        var kind = error is OutOfMemoryException ? "memory" : "runtime";
        var message = $"{error.GetType().Name}: {error.Message}";
        return new Hashtable { ["kind"] = kind, ["message"] = message[..Math.Min(message.Length, MessageCharacters)], ["frames"] = frames };
    }

    static object Read(Type type) {
        if (Element(type) is Type element) {
            var items = new ArrayList();
            for (at++; line[at] != ']'; items.Add(Read(element))) if (line[at] == ',') at++;
            at++;
            var array = items.ToArray(element);
            return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(element), new object[] { array });
        }
        if (line[at] == '"') return type == typeof(char) ? ReadText()[0] : ReadText();
        int start = at;
        while (line[at] != ',' && line[at] != ']') at++;
        return Convert.ChangeType(line[start..at], type, CultureInfo.InvariantCulture);
    }

    static string ReadText() {
        var text = new StringBuilder();
        for (at++; line[at] != '"'; at++) {
            if (line[at] != '\\') {
                text.Append(line[at]);
            } else if (line[++at] == 'u') {
                text.Append((char)Convert.ToInt32(line.Substring(at + 1, 4), 16));
                at += 4;
            } else {
                text.Append("\"\\\b\f\n\r\t"["\"\\bfnrt".IndexOf(line[at])]);
            }
        }
        at++;
        return text.ToString();
    }

    static void Send(string tag, object value) {
        var text = Write(new StringBuilder(tag).Append(' '), value).Append('\n');
        prints.Flush();
        replies.Write(Encoding.UTF8.GetBytes(text.ToString()));
    }

    static StringBuilder Write(StringBuilder text, object value) {
        var separator = "";
        switch (value) {
            case null: return text.Append("null");
            case bool flag: return text.Append(flag ? "true" : "false");
            case double or float: return text.Append(((IFormattable)value).ToString("e16", CultureInfo.InvariantCulture));
            case int or long or short or byte or uint or ulong: return text.Append(value);
            case char or string:
                text.Append('"');
                foreach (char c in value.ToString()) {
                    if (c < ' ' || c == '"' || c == '\\') text.Append($"\\u{(int)c:x4}");
                    else text.Append(c);
                }
                return text.Append('"');
            case Hashtable fields:
                text.Append('{');
                foreach (DictionaryEntry field in fields) {
                    Write(Write(text.Append(separator), field.Key.ToString()).Append(':'), field.Value);
                    separator = ",";
                }
                return text.Append('}');
            case IList items when value is not Array { Rank: > 1 }:
                text.Append('[');
                foreach (var item in items) {
                    Write(text.Append(separator), item);
                    separator = ",";
                }
                return text.Append(']');
            default: return Write(text, new Hashtable { ["$type"] = value.GetType().Name });
        }
    }

    static Stream Open(int descriptor, FileAccess access) =>
        new FileStream(new SafeFileHandle(descriptor, ownsHandle: false), access, bufferSize: 0);
}
