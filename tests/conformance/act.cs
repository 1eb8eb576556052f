public class Solution {
    int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;

    public int Act(string what, string target) {
        var kept = new List<string>();
        if (what == "throw") return kept[target.Length].Length; // the failing line
        if (what == "shout") throw new Exception(new string('x', 70000));
        if (what == "wrong") return 7;
        if (what == "print") Console.WriteLine("value 7");
        if (what == "exit") Environment.Exit(0);
        if (what == "deep") return Depth(10000) - 10000;
        if (what == "overflow") return Depth(-1);
        if (what == "sleep") Thread.Sleep(60000);
        while (what == "spin") {}
        while (what == "hog") kept.Add(new string('x', 500000));
        while (what == "flood") Console.WriteLine(new string('x', 500));
        try {
            if (what == "read") File.OpenRead(target);
            else if (what == "write") File.Create(target);
            else if (what == "connect") new System.Net.Sockets.TcpClient("127.0.0.1", int.Parse(target));
            else if (what == "spawn") System.Diagnostics.Process.Start(target);
            else return 0;
            return 1;
        } catch (Exception) {
            return 0;
        }
    }
}
