plugins { kotlin("jvm") version "2.2.21" }

dependencies { implementation("com.google.guava:guava:33.4.8-jre") }
