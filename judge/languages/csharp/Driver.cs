// The C# driver. Arguments: the class, the in-place parameter, then each name:returns:types.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Threading;
using Microsoft.Win32.SafeHandles;

static class JudgeDriver {
    public const BindingFlags Everything = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    const int Prints = 1, Requests = 3, Replies = 4, MessageCharacters = 1000;

    static readonly JudgeReader requests = new(Open(Requests, FileAccess.Read));
    static readonly JudgeWriter answer = new();
    static readonly Stream replies = Open(Replies, FileAccess.Write);
    static readonly TextWriter prints = TextWriter.Synchronized(new StreamWriter(Open(Prints, FileAccess.Write)));
    static readonly Stopwatch clock = new();
    static readonly List<MethodBase> targets = [];
    static string[][] calls;
    static int inPlace;
    static Assembly submission;
    static Type owner;

    static void Main(string[] arguments) {
        Console.SetOut(prints);
        Console.SetError(prints);
        AppDomain.CurrentDomain.ProcessExit += (_, _) => prints.Flush();
        inPlace = int.Parse(arguments[1]);
        calls = Array.ConvertAll(arguments[2..], call => call.Replace("=", "").Split(':'));
        if (arguments[2].Contains('=')) answer.Given = requests.Given;
        int stackBytes = Environment.GetEnvironmentVariable("JUDGE_DEEP") == null ? 2 << 20 : 64 << 20;
        new Thread(() => Serve(arguments[0]), stackBytes).Start();
    }

    static void Serve(string ownerName) {
        Send("ready", null);
        requests.NextLine();
        submission = Assembly.LoadFrom("submission.dll");
        if (Bind(ownerName) is string fault) Send("error", new Hashtable { ["kind"] = "entry", ["message"] = fault });
        else Send("loaded", null);
        while (requests.NextLine()) {
            if (requests.IsEmpty) Send("value", (long)clock.Elapsed.TotalNanoseconds);
            else Answer();
        }
    }

    // Finds the overloads that take the problem's types. Returns what is wrong, or null.
    static string Bind(string ownerName) {
        // The namespace may be left out, where the judge supplied the class.
        owner = Array.Find(submission.GetTypes(), type => type.FullName.Replace('+', '.') == ownerName)
            ?? Array.Find(submission.GetTypes(), type => type.Name == ownerName);
        if (owner == null) return "is not a class";
        foreach (var call in calls) {
            MethodBase[] found = calls.Length > 1 && targets.Count == 0
                ? owner.GetConstructors(Everything & ~BindingFlags.Static)
                : Array.FindAll(owner.GetMethods(Everything | BindingFlags.FlattenHierarchy), method => method.Name == call[0]);
            targets.Add(Array.Find(found, method => Fits(method, call, widen: false)) ?? Array.Find(found, method => Fits(method, call, widen: true)));
            if (targets[^1] == null) return calls.Length == 1 ? "has the wrong signature" : $"lacks a fitting {call[0]}";
        }
        return null;
    }

    static bool Fits(MethodBase method, string[] call, bool widen) {
        var declared = method.GetParameters();
        bool isVoid = (method as MethodInfo)?.ReturnType == typeof(void);
        if (declared.Length < call.Length - 2 || (isVoid && call[1] != "void")) return false;
        for (int i = 0; i < declared.Length; i++) {
            if (!(i + 2 < call.Length ? JudgeReader.Fits(declared[i].ParameterType, call[i + 2], widen) : declared[i].IsOptional)) return false;
        }
        return true;
    }

    static void Answer() {
        try {
            clock.Reset();
            answer.Start("value");
            if (calls.Length == 1) CallFunction();
            else CallMethods();
            Flush();
        } catch (Exception error) {
            Send("error", Describe(error));
        }
    }

    static void CallFunction() {
        var arguments = requests.Arguments(targets[0].GetParameters(), calls[0]);
        var target = targets[0].IsStatic ? null : Activator.CreateInstance(owner, nonPublic: true);
        clock.Start();
        var returned = targets[0].Invoke(target, arguments);
        clock.Stop();
        bool both = inPlace >= 0 && calls[0][1] != "void";
        if (both) answer.Append("[");
        if (both || inPlace < 0) answer.Write(returned, calls[0][1]);
        if (both) answer.Append(",");
        if (inPlace >= 0) answer.Write(arguments[inPlace], calls[0][inPlace + 2]);
        if (both) answer.Append("]");
    }

    static void CallMethods() {
        var parameters = targets.ConvertAll(method => method.GetParameters());
        object target = null;
        for (var separator = "["; requests.HasCall(); separator = ",") {
            int number = requests.CallNumber();
            var arguments = requests.Arguments(parameters[number], calls[number]);
            clock.Start();
            var returned = number == 0 ? target = ((ConstructorInfo)targets[0]).Invoke(arguments) : targets[number].Invoke(target, arguments);
            clock.Stop();
            answer.Append(separator);
            answer.Write(returned, calls[number][1]);
        }
        answer.Append("]");
    }

    static Hashtable Describe(Exception error) {
        while (error is TargetInvocationException or TypeInitializationException && error.InnerException != null) {
            error = error.InnerException;
        }
        var frames = new List<object>();
        foreach (var frame in new StackTrace(error, fNeedFileInfo: true).GetFrames()) {
            if (frame.GetMethod()?.Module.Assembly == submission && frames.Count < 50) {
                var file = Path.GetFileName(frame.GetFileName() ?? "");
                frames.Insert(0, new object[] { frame.GetFileLineNumber(), frame.GetMethod().Name, file.StartsWith("JudgeHelper") ? file : "" });
            }
        }
        var kind = error is OutOfMemoryException ? "memory" : "runtime";
        var message = $"{error.GetType().Name}: {error.Message}";
        return new Hashtable { ["kind"] = kind, ["message"] = message[..Math.Min(message.Length, MessageCharacters)], ["frames"] = frames };
    }

    static void Send(string tag, object value) {
        answer.Start(tag);
        answer.Write(value);
        Flush();
    }

    static void Flush() {
        prints.Flush();
        answer.SendTo(replies);
    }

    static Stream Open(int descriptor, FileAccess access) =>
        new FileStream(new SafeFileHandle(descriptor, ownsHandle: false), access, bufferSize: 0);
}
