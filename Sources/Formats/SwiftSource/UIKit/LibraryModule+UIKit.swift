import StoryboxBridge
import StoryboxEvaluator

extension LibraryModule {
    /// UIKit and Core Animation. Their classes are written in Swift, over the compiled members in `Members`.
    @MainActor
    package static var uiKit: LibraryModule {
        let members: [any BridgePart.Type] = [
            ObjectMembers.self, HierarchyMembers.self, GeometryMembers.self, ConstraintMembers.self, LayerMembers.self,
            HostMembers.self, DocumentMembers.self,
        ]
        let values: [any BridgePart.Type] = [
            UIKitColors.self, UIKitImages.self, UIKitGraphics.self, UIKitFonts.self, UIKitText.self, UIKitPaths.self,
            UIKitGeometry.self, UIKitTraits.self, UIKitDevice.self,
        ]
        let views: [any BridgePart.Type] = [
            UIKitViews.self, UIKitViewLayout.self, UIKitConstraints.self, UIKitContainers.self, UIKitLayers.self,
            UIKitAnimations.self, UIKitLabels.self, UIKitControls.self, UIKitButtons.self,
            UIKitButtonConfigurations.self,
            UIKitTextInput.self, UIKitSearch.self, UIKitActions.self, UIKitGestures.self, UIKitAccessibility.self,
        ]
        let lists: [any BridgePart.Type] = [
            UIKitCells.self, UIKitCellContents.self, UIKitTables.self, UIKitTableRows.self, UIKitCollections.self,
            UIKitFlowLayouts.self,
            UIKitCompositionalLayouts.self, UIKitLayoutGroups.self, UIKitDiffableSources.self,
        ]
        let controllers: [any BridgePart.Type] = [
            UIKitControllers.self, UIKitPresentations.self, UIKitNavigation.self, UIKitBars.self, UIKitBarItems.self,
            UIKitContainerControllers.self, UIKitDocuments.self, Representables.self,
        ]
        var module = LibraryModule("UIKit", drawnBy: members + values + views + lists + controllers)
        module.otherNames = ["QuartzCore"]
        module.framework = UIKitFramework()
        return module
    }
}

/// A part of the library that is written in Swift alone.
protocol SourcePart: BridgePart {
    static var sources: [String] { get }
}

extension SourcePart {
    static var globals: [NativeMember] { sources.map { NativeMember($0) } }
}
