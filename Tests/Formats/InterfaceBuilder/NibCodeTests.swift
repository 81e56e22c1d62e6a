import StoryboxAudit
import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// A document whose classes are in the project.
@MainActor
struct NibCodeTests {
    private static let label = """
        <label id="l" text="Saved words" \(Nib.constrained)><color key="textColor" red="1" green="0" blue="0" alpha="1"/></label>
        """
    private static let button = """
        <button id="b" buttonType="system" \(Nib.constrained)><state key="normal" title="Go"/>
        <connections><action selector="go:" destination="root" eventType="touchUpInside" id="a"/></connections></button>
        """
    private static let places =
        Nib.rule("l.top", "root.top") + Nib.rule("l.leading", "root.leading", "id='inset' constant='10'")
        + Nib.rule("b.bottom", "root.bottom") + Nib.rule("b.leading", "root.leading")

    private static func outlets(_ destinations: KeyValuePairs<String, String>) -> String {
        "<connections>\(destinations.map { "<outlet property='\($0)' destination='\($1)' id='o-\($0)'/>" }.joined())</connections>"
    }

    private static let card: String = {
        let inspectable = """
            <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="string" keyPath="suffix" value="!"/></userDefinedRuntimeAttributes>
            """
        let view = Nib.view(label + button, places, extra: inspectable + outlets(["title": "l", "inset": "inset"]))
        return Nib.xib(view.replacing("<view id=\"root\"", with: "<view id=\"root\" customClass=\"Card\""))
    }()

    private func files(awake: String) -> [String: String] {
        let source = """
            import UIKit
            final class Card: UIView {
                @IBOutlet var title: UILabel!
                @IBOutlet var inset: NSLayoutConstraint!
                @IBInspectable var suffix: String = ""
                @IBAction func go(_ sender: UIButton) { title.text = "Gone" }
                override func awakeFromNib() { \(awake) }
            }
            """
        return ["App/Card.xib": Self.card, "App/Card.swift": source]
    }

    private func stage(_ files: [String: String], origin: StoryOrigin = .interfaceBuilder) throws -> Stage {
        let catalog = Catalog(files)
        return Stage(try #require(catalog.stories.first { $0.origin == origin }), in: catalog)
    }

    private func look(of stage: Stage) -> [String] {
        stage.views.map {
            "\($0.kind) \($0.frame.numbers) \($0.text?.setting.text ?? "") \($0.color?.hex ?? "") \($0.opacity) \($0.effects.count)"
        }
    }

    @Test func outletsInspectablesAndActionsAreConnected() throws {
        let stage = try stage(files(awake: "title.text = title.text! + suffix; inset.constant += 5"))
        #expect(stage.texts.first == "Saved words!" && stage["title"]?.frame.x == 15 && stage.unknowns == [])
        try stage.tap("Go")
        #expect(stage.texts.first == "Gone")
    }

    @Test func codeTranslatesAndDarkensADocument() throws {
        var files = files(
            awake: """
                title.text = NSLocalizedString("hello", comment: "")
                title.textColor = traitCollection.userInterfaceStyle == .dark ? .white : .black
                """)
        files["App/en.lproj/Localizable.strings"] = #""hello" = "Hello";"#
        files["App/de.lproj/Localizable.strings"] = #""hello" = "Hallo";"#
        let stage = try stage(files)
        #expect(stage.texts.first == "Hello" && stage["title"]?.color?.hex == "#000000ff")
        stage.traits = TraitOverrides(appearance: .dark, locale: "de")
        #expect(stage.texts.first == "Hallo" && stage["title"]?.color?.hex == "#ffffffff")
    }

    @Test(arguments: [
        "title.isHidden = Flags.hidesTitle", "title.text = Remote.title", "title.textColor = Palette.ink",
        "title.alpha = Remote.alpha",
        "if Flags.isEnabled { title.isHidden = true; title.text = nil; title.textColor = .blue }",
        "guard Flags.isEnabled else { return }; title.removeFromSuperview()", "inset.constant = Metrics.inset",
        "title.isHidden = Remote.items.isEmpty || true && Flags.isEnabled",
        "Remote.items.forEach { _ in title.isHidden = true }",
        "title.text = Flags.isEnabled ? nil : Remote.title", "title.isHidden = true; title.isHidden = Flags.hidesTitle",
        "title.textColor = .clear; title.textColor = Palette.ink",
        "title.transform = .init(scaleX: Remote.scale, y: 1)",
        "if Flags.isEnabled { Task { await Task.yield(); title.isHidden = true } }",
        "DispatchQueue.main.async { self.title.isHidden = true; fatalError() }",
        #"title.isHidden = true; title.text = ""; fatalError()"#, "title.removeFromSuperview(); _ = [1][2]",
    ])
    func anUnknownOrAFailureLeavesWhatTheDocumentSays(_ code: String) throws {
        let stage = try stage(files(awake: code))
        #expect(try look(of: stage) == look(of: self.stage(["App/Card.xib": Self.card])))
        #expect(stage.unknowns != [])
    }

    @Test func codeThatKnowsCanHideAView() throws {
        #expect(try !stage(files(awake: "title.isHidden = true")).texts.contains("Saved words"))
    }

    @Test func ofTwoClassesWithItsNameADocumentMeansTheOneWithItsOutlets() throws {
        var files = files(awake: #"title.text = "Meant""#)
        files["Other/Card.swift"] = files["App/Card.swift"]
        files["App/Card.swift"] = "final class Card: UIView {}"
        #expect(try stage(files).texts.first == "Meant")
    }

    @Test func noCodeShowsTheDocumentAlone() throws {
        var files = files(awake: #"title.text = "New""#)
        files["storybox.json"] = #"{"code": false}"#
        #expect(try stage(files).texts.first == "Saved words")
        files["Stories/Cards.xml"] = "<Card/>"
        #expect(try stage(files, origin: .markup).views.first?.isStandIn == true)
    }

    @Test func aViewLoadsItsOwnNib() throws {
        let owner =
            "<placeholder placeholderIdentifier='IBFilesOwner' id='-1' customClass='Banner'>\(Self.outlets(["title": "l"]))</placeholder>"
        let stage = try stage(
            [
                "App/Banner.xib": Nib.xib(
                    owner + Nib.view(Self.label, Nib.rule("l.top", "root.top") + Nib.rule("l.leading", "root.leading"))),
                "App/Banner.swift": """
                final class Banner: UIView {
                    @IBOutlet var title: UILabel!
                    override init(frame: CGRect) {
                        super.init(frame: frame)
                        addSubview(UINib(nibName: "Banner", bundle: nil).instantiate(withOwner: self).first as! UIView)
                        title.text = "Loaded"
                    }
                }
                #Preview { Banner(frame: CGRect(x: 0, y: 0, width: 300, height: 200)) }
                """,
            ], origin: .preview)
        #expect(stage.texts == ["Loaded"] && stage.unknowns == [])
    }

    @Test func aStoryboardsTableMakesItsRowsFromPrototypesAndPreparesItsSegue() throws {
        let list = """
            <tableViewController id="first" customClass="List"><tableView key="view" id="t" dataMode="prototypes">\(Nib.frame(414, 896))
            <prototypes><tableViewCell id="c" reuseIdentifier="row" textLabel="tl" style="IBUITableViewCellStyleDefault">\(Nib.frame(414, 44))
            <tableViewCellContentView key="contentView" id="cv"><subviews><label id="tl" text="Title"/></subviews></tableViewCellContentView>
            <connections><segue destination="Detail" kind="show" id="s"/></connections></tableViewCell></prototypes>
            \(Self.outlets(["dataSource": "first", "delegate": "first"]))</tableView></tableViewController>
            """
        let stage = try stage([
            "App/Main.storyboard": Nib.storyboard(list, Nib.controller("Detail")),
            "App/Screens.swift": """
            final class List: UITableViewController {
                let names = ["Ash", "Elm"]
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
                    cell.textLabel?.text = names[path.row]
                    return cell
                }
                override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
                    (segue.destination as? Detail)?.name = names[tableView.indexPathForSelectedRow!.row]
                }
            }
            final class Detail: UIViewController {
                var name = ""
                override func viewDidLoad() { title = "About " + name }
            }
            """,
        ])
        #expect(stage.words == ["Ash", "Elm"] && stage.unknowns == [])
        try stage.tap("Elm")
        #expect(stage.words.contains("About Elm"))
    }

    @Test func eachOutletsTextAndVisibilityIsAnArg() throws {
        let stage = try stage(["App/Card.xib": Self.card])
        #expect(stage.rendering.args.map(\.name) == ["title.text", "title.hidden"])
        stage.setArg("title.text", to: "Long")
        #expect(stage.texts.first == "Long")
        stage.setArg("title.hidden", to: "true")
        #expect(!stage.texts.contains("Long"))
    }

    @Test func markupPlacesAXibAndSetsItsOutlets() throws {
        var files = files(awake: #"title.text = "From code""#)
        files["Stories/Cards.xml"] =
            #"<LMColumnView><Card/><Card title.text="Error"/><Card title.hidden="true"/></LMColumnView>"#
        let stage = try stage(files, origin: .markup)
        #expect(stage.texts == ["From code", "Go", "Error", "Go", "Go"] && stage.rendering.diagnostics == [])
    }

    @Test(arguments: [("", Finding.Severity.error), ("title.textColor = Palette.ink", .note), ("fatalError()", .note)])
    func theAuditStopsExcusingAViewOnceItsCodeHasRun(code: String, severity: Finding.Severity) throws {
        let catalog = Catalog(files(awake: "title.textColor = .lightGray; backgroundColor = .white\n" + code))
        let findings = Audit(try #require(catalog.stories.first), in: catalog, locales: []).findings
        #expect(findings.first { $0.rule == .contrast }?.severity == severity)
    }

    @Test func nothingIsSaidToVanishWhileAColourIsUnknown() throws {
        func notes(_ code: String) throws -> [TraitNote] {
            let stage = try stage(files(awake: "title.textColor = .black\n" + code))
            stage.traits = .dark
            return stage.rendering.scene?.traitNotes ?? []
        }
        #expect(try notes("").count == 1 && notes("backgroundColor = Palette.paper") == [])
    }
}
