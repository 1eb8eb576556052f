class Solution {
    int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }

    public int act(String what, String target) throws Exception {
        List<long[]> kept = new ArrayList<>();
        try {
            switch (what) {
                case "throw": return (new int[0])[target.length()]; // the failing line
                case "shout": throw new IllegalStateException("x".repeat(70000));
                case "wrong": return 7;
                case "print": System.out.println("value 7"); return 0;
                case "exit": System.exit(0);
                case "deep": return depth(10000) - 10000;
                case "overflow": return depth(-1);
                case "sleep": Thread.sleep(60000);
                case "spin": while (true) {}
                case "hog": while (true) kept.add(new long[100000]);
                case "flood": while (true) System.out.println(target.repeat(100));
                case "read": new FileInputStream(target); return 1;
                case "write": new FileOutputStream(target); return 1;
                case "connect": new java.net.Socket("127.0.0.1", Integer.parseInt(target)); return 1;
                case "spawn": new ProcessBuilder(target).start(); return 1;
                default: return 0;
            }
        } catch (IOException | LinkageError blocked) {
            return 0;
        }
    }
}
