import StoryboxSupport

/// Finds one edited view among 1,000 previews, beside rendering them all in both versions.
struct DiffBenchmark: Benchmark {
    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let project = try GeneratedProject(files: GeneratedApp(fileCount: 4000, filesPerPreview: 4).files)
        defer { withExtendedLifetime(project) {} }
        let git = [
            "/usr/bin/git", "-C", project.root.description, "-c", "user.name=Benchmark", "-c", "user.email=none",
        ]
        for command in [["init"], ["add", "--all"], ["commit", "--message=Start"]] {
            let (succeeded, output) = Subprocess.run(git + command)
            guard succeeded else { throw BenchmarkError(output) }
        }
        let edited = GeneratedApp.board(title: "Arrivals") + "#Preview { Board() }\n"
        try DiskFiles().replace(project.root.appending(GeneratedApp.boardPath), text: edited)

        let diff = [peers.storybox, "diff", project.root.description, "--base", "HEAD"]
        let skipping = try CommandRun(diff, printing: "1 changed of 1000 stories", beside: peers)
        let whole = try CommandRun(diff + ["--all"], printing: "1 changed of 1000 stories", beside: peers)
        let yardstick = Yardstick(name: "`diff --all`", cost: .seconds(whole.seconds))
        report(
            Comparison(
                work: "`diff`, one edit in 1,000 previews", cost: .seconds(skipping.seconds), baseline: yardstick))
    }
}
