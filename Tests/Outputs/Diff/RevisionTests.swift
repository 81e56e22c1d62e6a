import FoundationEssentials
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct RevisionTests {
    private let project: GitProject

    init() throws {
        project = try GitProject(["App/Stories/A.xml": label("One"), ".gitignore": "Ignored.xml\n"])
    }

    private func failure(_ arguments: String, in folder: FilePath) -> String {
        let run = DiffRun(arguments, in: folder)
        #expect(run.status == 2 && run.out.isEmpty)
        return run.errors
    }

    @Test func eachTroubleHasItsOwnMessage() throws {
        #expect(failure("", in: project.root).contains("diff needs a revision"))
        #expect(failure("--base mian", in: project.root).contains("git knows no revision 'mian'; did you mean 'main'?"))
        #expect(failure("--base=--output=x", in: project.root).contains("git knows no revision '--output=x'"))
        #expect(failure("--base main --story Z*", in: project.root).contains("there is no story"))
        try FileManager.default.removeItem(atPath: "\(project.root)/.git")
        #expect(failure("--base main", in: project.root).contains("is not in a git repository"))
        try project.git("init")
        #expect(failure("--base main", in: project.root).contains("has no commit yet"))
    }

    @Test func aShallowCloneSaysHowToDeepenIt() throws {
        try project.write(["App/Stories/A.xml": label("Two")])
        try project.commit()
        try project.git("clone", "--depth=1", "file://\(project.root)", "Clone")
        let clone = project.root.appending("Clone")
        #expect(failure("--base HEAD~1", in: clone).contains("this is a shallow clone"))
        #expect(DiffRun(in: clone).status == 0)
        try project.git("-C", "Clone", "branch", "--move", "work")
        #expect(failure("--base main", in: clone).contains("did you mean 'origin/main'?"))
    }

    @Test func aProjectInAFolderOfTheRepository() throws {
        try project.write(["App/Stories/A.xml": label("Two"), "Other/Stories/É \"b\".xml": label("New")])
        #expect(DiffRun(in: project.root.appending("App")).headings == ["changed A"])
        #expect(DiffRun(in: project.root.appending("Other")).headings == ["added É \"b\""])
    }

    @Test func whatGitIgnoresIsInBothVersions() throws {
        try project.write(["App/Stories/Ignored.xml": label("Local")])
        #expect(DiffRun(in: project.root).out.hasPrefix("No change in 2 stories"))
    }

    @Test func aFolderThatIsGoneComesBackFromGit() throws {
        try project.write(["App/Stories/Old/Deep/B.xml": label("Old")])
        try project.commit()
        try project.git("rm", "-r", "App/Stories/Old")
        #expect(DiffRun(in: project.root.appending("App")).headings == ["removed Old/Deep/B"])
    }

    @Test func aLinkLeadsWhereItDid() throws {
        try project.write(["Shared/One/L.xml": label("One"), "Shared/Two/L.xml": label("Two")])
        let link = project.root.appending("App/Stories/Linked")
        try DiskFiles().makeLink(at: link, to: project.root.appending("Shared/One"))
        try project.commit()
        try project.write(["Shared/One/L.xml": label("Edited")])
        #expect(DiffRun(in: project.root.appending("App")).out.contains(#""One" → "Edited""#))
        try DiskFiles().remove(link)
        try DiskFiles().makeLink(at: link, to: project.root.appending("Shared/Two"))
        #expect(DiffRun(in: project.root.appending("App")).out.contains(#""One" → "Two""#))
    }

    @Test func aSubmoduleIsReadAtItsEarlierCommit() throws {
        let kit = try GitProject(["K.xml": label("Kit")])
        try project.git("submodule", "add", kit.root.description, "App/Stories/Kit")
        try project.git("config", "--file=.gitmodules", "submodule.App/Stories/Kit.ignore", "all")
        try project.commit()
        try project.write(["App/Stories/Kit/K.xml": label("Newer")])
        try project.git("-C", "App/Stories/Kit", "commit", "--all", "--message=Edit")
        #expect(DiffRun(in: project.root.appending("App")).out.contains(#""Kit" → "Newer""#))
    }

    @Test func anEditThatGitHasBeenToldToOverlook() throws {
        try project.git("update-index", "--assume-unchanged", "App/Stories/A.xml")
        try project.write(["App/Stories/A.xml": label("Two")])
        #expect(DiffRun(in: project.root).status == 1)
    }

    @Test func aProjectThatGitIgnoresCannotBeCompared() throws {
        try project.write([".gitignore": "Local/\n", "Local/Stories/A.xml": label("One")])
        #expect(failure("--base main", in: project.root.appending("Local")).contains("git ignores"))
    }

    @Test func aFileThatGitCannotGiveIsNoNewStory() throws {
        for (key, value) in [("clean", "cat"), ("smudge", "echo offline >&2; false"), ("required", "true")] {
            try project.git("config", "filter.far." + key, value)
        }
        try project.write([".gitattributes": "*.xml filter=far\n", "App/Stories/A.xml": label("Two")])
        #expect(failure("--base main", in: project.root).contains("git failed: offline"))
    }

    @Test func aFileThatWasBrokenIsSaidToHaveBeen() throws {
        try project.write(["App/Stories/B.xml": "<stories><story name='A'>"])
        try project.commit()
        try project.write(["App/Stories/B.xml": label("Mended")])
        #expect(
            DiffRun(in: project.root).errors.contains("stories may only seem new, since main has App/Stories/B.xml:1"))
    }

    @Test func aFileIsReadThroughTheFiltersOfACheckout() throws {
        // Git holds the file with other words, as it holds only a pointer for one in large file storage.
        try project.git("config", "filter.words.clean", "sed s/UILabel/Pointer/")
        try project.git("config", "filter.words.smudge", "echo noise >&2; sed s/Pointer/UILabel/")
        try project.write([".gitattributes": "*.xml filter=words\n", "App/Stories/A.xml": label("Two")])
        try project.commit()
        try project.write(["App/Stories/A.xml": label("Three")])
        #expect(DiffRun(in: project.root).out.contains(#""Two" → "Three""#))
    }
}
