import StoryboxSupport

/// Opens a project of 500 storyboards, each of about 23 KB, which is the mean of those of nine public apps.
/// Each has a Swift file with the classes of its controllers, and the first frame must show what their code has set.
struct ProjectBenchmark: Benchmark {
    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let files = (0..<500).flatMap { number in
            let folder = "App/Feature\(number / 10)"
            return [
                ("\(folder)/Base.lproj/Screens\(number).storyboard", Self.storyboard(number)),
                ("\(folder)/Screens\(number).swift", Self.classes(number)),
            ]
        }
        let project = try GeneratedProject(files: Dictionary(uniqueKeysWithValues: files))
        let run = try BrowserRun(of: project, showing: "Set by code", beside: peers)
        report(Comparison(work: "First frame of 500 storyboards with their classes", cost: .seconds(run.firstFrame)))
    }

    private static func storyboard(_ file: Int) -> String {
        """
        <document targetRuntime="iOS.CocoaTouch" toolsVersion="21701"><device id="retina6_1" orientation="portrait"/>
        <scenes>\((0..<2).map { scene($0, inFile: file) }.joined())</scenes></document>
        """
    }

    private static func classes(_ file: Int) -> String {
        let controllers = (0..<2).map { number in
            """
            final class Screen\(file)_\(number): UIViewController {
                @IBOutlet private var heading: UILabel!

                override func viewDidLoad() {
                    super.viewDidLoad()
                    view.backgroundColor = .systemGroupedBackground
                    heading.font = .preferredFont(forTextStyle: .headline)
                    heading.text = "Set by code"
                }
            }

            """
        }
        return "import UIKit\n\n" + controllers.joined()
    }

    private static func scene(_ number: Int, inFile file: Int) -> String {
        let rows = (0..<10).map { row in (id: "lab-\(number)-\(row)", row: row) }
        let labels = rows.map { id, row in
            """
                <label opaque="NO" userInteractionEnabled="NO" contentMode="left" horizontalHuggingPriority="251" \
            verticalHuggingPriority="251" text="Crossing \(row)" textAlignment="natural" lineBreakMode="tailTruncation" \
            baselineAdjustment="alignBaselines" adjustsFontSizeToFit="NO" translatesAutoresizingMaskIntoConstraints="NO" \
            id="\(id)">
                    <rect key="frame" x="20" y="0.0" width="374" height="20.5"/>
                    <fontDescription key="fontDescription" style="UICTFontTextStyleBody"/>
                    <color key="textColor" systemColor="secondaryLabelColor"/>
                    <nil key="highlightedColor"/>
                </label>

            """
        }
        let constraints = rows.flatMap { id, row in
            [("leading", 20), ("trailing", -20), ("top", 60 + 40 * row)].map { edge, constant in
                """
                        <constraint firstItem="\(id)" firstAttribute="\(edge)" secondItem="view-\(number)" \
                secondAttribute="\(edge)" constant="\(constant)" id="\(id)-\(edge)"/>

                """
            }
        }
        return """
            <scene><objects><viewController id="vc-\(number)" customClass="Screen\(file)_\(number)">
            <connections><outlet property="heading" destination="lab-\(number)-0" id="outlet-\(number)"/></connections>
            <view key="view" id="view-\(number)"><rect key="frame" x="0.0" y="0.0" width="414" height="896"/>
            <subviews>\(labels.joined())</subviews><constraints>\(constraints.joined())</constraints></view>
            </viewController></objects></scene>
            """
    }
}
