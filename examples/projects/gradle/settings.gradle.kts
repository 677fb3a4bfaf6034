pluginManagement { repositories { mavenCentral() } }

dependencyResolutionManagement { repositories { mavenCentral() } }

include("search")
